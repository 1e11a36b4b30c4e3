import { defineContract } from "@recourse/contracts";
import { expectTypeOf, test } from "vitest";
import { assertFault } from "./index.ts";

const contract = defineContract({ name: "acme" });

test("a contract types the code and the Fault's data", async () => {
  const fault = await assertFault(() => {}, "payload_too_large", { contract });
  expectTypeOf(fault.limit_bytes).toEqualTypeOf<number>();
  // @ts-expect-error
  await assertFault(() => {}, "no_such_code", { contract });
  await assertFault(() => {}, "any_code_without_a_contract");
});
