# What /public/mcp does not offer. The run fails when anything else fails, or when one of these passes.
server:
  # It declares no prompts, completions, logging or resource subscriptions.
  - prompts-list
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  - completion-complete
  - logging-set-level
  - resources-subscribe
  - resources-unsubscribe

  # Its tools answer with text and JSON, never with images, audio or embedded resources.
  - tools-call-image
  - tools-call-audio
  - tools-call-embedded-resource
  - tools-call-mixed-content

  # It has no sessions or streams, so it sends no progress, logs or requests to the client.
  - tools-call-with-logging
  - tools-call-with-progress
  - tools-call-sampling
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
  - server-sse-multiple-streams:server-sse-multiple-streams-session

  # Its only resources are the error references, and these read the suite's own test:// ones.
  - resources-read-text
  - resources-read-binary
  - resources-templates-read

  # These call the suite's own tools. They pass against the fixture server, later in the same run.
  - tools-call-simple-text
  - tools-call-error
