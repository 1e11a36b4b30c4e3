import { AssertionError } from "node:assert";
import { type Contract, encodeText, type Fault, type FaultOf } from "@recourse/contracts";
import { type Attempt, attempt } from "./attempt.ts";

/** The Fault with this code. With a contract, its data is typed. */
export type FaultWith<C extends Contract, Code> = Contract extends C
  ? Fault
  : Fault & Extract<FaultOf<C>, { code: Code }>;

export type CodeOf<C extends Contract> = Contract extends C ? string : FaultOf<C>["code"];

/**
 * Asserts that a call fails with a code, and gives the Fault. The call may throw, or give a `fetch` Response,
 * an MCP tool result or an A2A task.
 *
 * @example const { seats } = await assertFault(() => addSeat(team), "seat_limit_reached", { contract });
 */
export async function assertFault<C extends Contract = Contract, Code extends CodeOf<C> = CodeOf<C>>(
  call: Promise<unknown> | (() => unknown),
  code: Code,
  { contract }: { contract?: C } = {},
): Promise<FaultWith<C, Code>> {
  const ended = await attempt(typeof call === "function" ? call : () => call, contract);
  return requireCode(ended, code as string) as FaultWith<C, Code>;
}

export function requireCode({ fault, thrown }: Attempt, code: string): Fault {
  if (fault?.code === code) return fault;
  const message = `Expected ${code}, but the call ${fault ? `failed with:\n${encodeText(fault)}` : "succeeded."}`;
  throw Object.assign(new AssertionError({ message, actual: fault?.code, expected: code }), {
    cause: thrown,
  });
}
