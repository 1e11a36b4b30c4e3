# What /public/mcp does not offer. The run fails when anything else fails, or when one of these passes.
server:
  # It declares no prompts or completions.
  - prompts-list
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  - caching:sep-2549-prompts-list-caching-hints
  - completion-complete

  # Its tools answer with text and JSON, never with images, audio or embedded resources.
  - tools-call-image
  - tools-call-audio
  - tools-call-embedded-resource
  - tools-call-mixed-content

  # No tool streams, logs or reports progress.
  - tools-call-with-progress
  - server-stateless:sep-2575-http-server-no-independent-requests-on-stream
  - server-stateless:sep-2575-server-no-log-without-loglevel

  # No tool asks the client for input, so none needs a capability of it.
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - server-stateless:sep-2575-missing-capability-http-400
  - input-required-result-basic-elicitation
  - input-required-result-basic-sampling
  - input-required-result-basic-list-roots
  - input-required-result-request-state
  - input-required-result-multiple-input-requests
  - input-required-result-multi-round
  - input-required-result-missing-input-response
  - input-required-result-non-tool-request
  - input-required-result-result-type
  - input-required-result-tampered-state
  - input-required-result-capability-check
  - input-required-result-ignore-extra-params

  # Its only resources are the error references, and these read the suite's own test:// ones.
  - resources-read-text
  - resources-read-binary
  - resources-templates-read

  # These call the suite's own tools. They pass against the fixture server, later in the same run.
  - tools-call-simple-text
  - tools-call-error
