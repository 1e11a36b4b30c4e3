import { setPassword } from "@recourse/service";
import { expect, vi } from "vitest";

/** Runs `signIn`, and changes the password after it was found right and before the session starts. */
export async function withPasswordChanging(server, personId, signIn) {
  // A right password takes its attempt back, as the last step of its check.
  const checked = vi
    .spyOn(server.limits.signIn.ofAccountAtAddress, "takeBack")
    .mockImplementation(() => setPassword(server.service.store, personId, "the password after"));
  try {
    await signIn();
    expect(checked).toHaveBeenCalledOnce();
  } finally {
    checked.mockRestore();
  }
}
