import {
  amendFault,
  type CallSpan,
  canonicalJson,
  type FaultError,
  type IssueList,
  issueIn,
  issueLine,
  type Language,
  type Patch,
  remedy,
  repairWords,
  standardErrors,
  textIn,
  toPointer,
  traceRepair,
} from "@recourse/contracts/internal";
import {
  type Candidate,
  effectOfTool,
  type ListedTool,
  matchToolName,
  type Review,
  refusalWithPatches,
  reviewCall,
  unknownTool,
} from "@recourse/validate/internal";
import { asJson } from "../check-input.ts";
import { type LanguagePack, wordingIn } from "../wording.ts";
import {
  type Answer,
  errorResult,
  errorTextOf,
  faultOf,
  mayBeRelayed,
  passOn,
  refusalOf,
} from "./answers.ts";
import { failureOfCall, toolSpan } from "./tracing.ts";

export interface Repair {
  /** The tool that is called. */
  tool: string;
  /** The name that the caller gave, where it was wrong. */
  calledAs?: string;
  sent: unknown;
  patch: Patch;
  /** The arguments with the patch applied. */
  repaired: unknown;
}

export interface RepairOptions {
  /** Decides on a repair that is not `auto`, once the call is refused or held back. Without it, the answer is no. */
  approve?: (repair: Repair) => boolean | Promise<boolean>;
  /**
   * On by default: a key that seems meant for a declared field, as `dry_run` for `dryRun`, is repaired or held back
   * even where the schema admits unknown keys, since most servers would drop it and run for real.
   */
  nearKeys?: boolean;
  /** Hears of each repaired call, before it is sent. */
  onRepair?: (repair: Repair) => void;
  /** The language of what the model is told, as a pack: `import spanish from "@recourse/contracts/languages/es"`. */
  language?: LanguagePack;
}

export interface ToolCall {
  name: string;
  arguments?: unknown;
}

/** Another party's server, as one call sees it. */
export interface ToolServer {
  /** Its own name, which a host may put in front of its tools' names. */
  name?: string;
  /** The tools as they were last listed. */
  knownTools(): ReadonlyMap<string, ListedTool>;
  /** The tools as they are now. It does not reject. */
  currentTools(): Promise<ReadonlyMap<string, ListedTool>>;
  send(call: ToolCall): Promise<unknown>;
  /** Starts the call's span, in place of the usual one for a tool. */
  startSpan?(): CallSpan;
}

export interface SettleOptions extends RepairOptions {
  /** Sends every call as it is, and holds none back. A refusal is still explained, with its patches. */
  suggestOnly?: boolean;
}

/** How a call ended. */
export interface Settlement {
  /** The server's last answer. A call that was held back has none. */
  answer?: Answer;
  /** Lines for the model, to follow the answer's content. */
  notes?: string[];
  /** Our account of a call that was refused or held back. It takes the place of the answer. */
  error?: FaultError;
  /** What was changed in the call that got the answer. */
  repair?: Repair;
  /** The listed tool that was called or meant, and how the caller's arguments differ from its schema. */
  tool?: ListedTool;
  review?: Review;
}

/** Calls a tool, with repairs, and returns or throws what its caller should get. */
export async function repairingCall(
  call: ToolCall,
  server: ToolServer,
  options: SettleOptions,
): Promise<unknown> {
  return resultOf(await settleCall(call, server, options), options.language);
}

/** A settlement as a tool's result. If the server's answer was thrown, and we have no account of it, it throws. */
export function resultOf({ answer, notes = [], error }: Settlement, pack: LanguagePack | undefined): unknown {
  if (!error) return passOn(answer as Answer, notes);
  if (!answer) return errorResult(repairWords.heldBack, error, pack);
  // Ours says the same as the server's, and has the patch too.
  const isRepeated = faultOf(answer)?.code === standardErrors.unknown_tool.code;
  return errorResult(isRepeated ? "" : (errorTextOf(answer) ?? ""), error, pack);
}

/**
 * Calls a tool, with repairs. The server has the last word, since what it lists is only a hint: a call goes out
 * with no more than the certain repairs, and the others follow only after a refusal.
 */
export async function settleCall(
  call: ToolCall,
  server: ToolServer,
  options: SettleOptions,
): Promise<Settlement> {
  const span = server.startSpan?.() ?? toolSpan(call.name);
  try {
    const settled = await span.run(() => settle(call, server, options));
    const failure = failureOfCall(settled.answer, settled.error);
    span.end(failure && { ...failure, hasTarget: settled.tool?.name === call.name });
    return settled;
  } catch (thrown) {
    span.end(failureOfCall({ thrown }, undefined));
    throw thrown;
  }
}

async function settle(call: ToolCall, server: ToolServer, options: SettleOptions): Promise<Settlement> {
  const { nearKeys = true, approve, onRepair, suggestOnly } = options;
  const { language } = wordingIn(options.language);
  const sent = call.arguments === null ? null : asJson(call.arguments);

  async function send(request: ToolCall): Promise<Answer> {
    try {
      return { result: await server.send(request) };
    } catch (thrown) {
      return { thrown };
    }
  }

  function repairOf({ name }: ListedTool, candidate?: Candidate): Repair {
    const { patch = [], arguments: repaired = sent } = candidate ?? {};
    return { tool: name, ...(name !== call.name && { calledAs: call.name }), sent, patch, repaired };
  }

  /** Sends each candidate in turn, for as long as the server refuses the arguments. `refused` is such an answer. */
  async function callListed(tool: ListedTool, refused?: Answer): Promise<Settlement> {
    const { name } = tool;
    const review = reviewCall(tool, sent, nearKeys);
    const tried = new Set(refused ? [canonicalJson(sent)] : []);
    let last: Settlement = { tool, review, answer: refused };
    const mayHaveWritten = (): boolean =>
      last.answer !== undefined &&
      effectOfTool(tool) !== "read" &&
      mayBeRelayed(last.answer, { arguments: last.repair?.repaired ?? sent });
    for (const candidate of candidatesIn(suggestOnly ? undefined : review)) {
      if (mayHaveWritten()) break;
      const repair = repairOf(tool, candidate);
      const json = canonicalJson(repair.repaired);
      if (candidate?.mayLosePart || tried.has(json)) continue;
      if (candidate && candidate === review?.offered && (await approve?.(repair)) !== true) break;
      tried.add(json);
      const isPatched = candidate !== undefined && candidate.patch.length > 0;
      const notes = [
        ...(repair.calledAs === undefined ? [] : [repairWords.renamedTool(repair.calledAs, name)]),
        ...(isPatched ? [candidate.summary] : []),
      ].map((note) => textIn(note, language));
      if (notes.length > 0) {
        traceRepair(repair.patch, tool.inputSchema, repair.calledAs !== undefined);
        onRepair?.(repair);
      }
      const request = { name, arguments: isPatched ? repair.repaired : call.arguments };
      const answer = await send(request);
      last = { tool, review, answer, notes, repair: notes.length > 0 ? repair : undefined };
      if (refusalOf(answer, request) !== "arguments")
        return {
          ...last,
          notes: [...notes, ...possibleCauses(answer, tool, repair.repaired, nearKeys, language)],
        };
      if (mayComeFromTool(answer, tool, repair.repaired, nearKeys)) break;
    }
    // A server that is built on Recourse has said it all, and knows its own rules.
    if (!review || (last.answer && faultOf(last.answer) && !last.repair)) return last;
    // After a write that may have run, the caller decides. Otherwise the `auto` patch has been tried, or would be
    // on the next call.
    const patches = mayHaveWritten()
      ? review.refused.patches.map((offer) => ({ ...offer, auto: false }))
      : review.refused.patches.filter(({ auto }) => suggestOnly || !auto);
    return { ...last, error: refusalWithPatches({ ...review.refused, patches }) };
  }

  /** The name may be an alias that the server does not list, so only a certain repair comes before sending. */
  async function callUnlisted(tools: ReadonlyMap<string, ListedTool>, refused?: Answer): Promise<Settlement> {
    const match = matchToolName(call.name, [...tools.keys()], server.name);
    const tool = match && tools.get(match.name);
    if (tool && match.confidence === "certain" && !suggestOnly) return callListed(tool);
    const answer = refused ?? (await send(call));
    if (!tool || refusalOf(answer, call) !== "name") return { answer };
    const isAuto = match.confidence === "likely" && effectOfTool(tool) === "read";
    if (!suggestOnly && (isAuto || (await approve?.(repairOf(tool))) === true)) return callListed(tool);
    const rename = {
      ...remedy.patch({ patch: [], operation: tool.name }),
      complete: !reviewCall(tool, sent, nearKeys),
    };
    const error = amendFault(unknownTool(call.name, [tool.name]), { remedies: [rename] });
    return { tool, answer, error };
  }

  // Tools change, so nothing is repaired or held back on an old list. A call that matches it goes out at once.
  const known = server.knownTools().get(call.name);
  const answer = known && !reviewCall(known, sent, nearKeys) ? await send(call) : undefined;
  if (answer && !refusalOf(answer, call)) return { tool: known, answer };
  const tools = await server.currentTools();
  const tool = tools.get(call.name);
  return tool ? callListed(tool, answer) : callUnlisted(tools, answer);
}

/**
 * What to send, in order. `undefined` stands for a call that needs no repair. If the server refuses the certain
 * repairs, its list may be wrong, so the call gets the chance that it would have had without them.
 */
function candidatesIn(review: Review | undefined): (Candidate | undefined)[] {
  if (!review) return [undefined];
  const { beforeSending, asSent, afterRefusal, offered } = review;
  return [beforeSending, asSent, afterRefusal, ...(offered ? [offered] : [])];
}

/**
 * A tool may throw a validation Fault as it runs, about a row of its own or a call that it made. Only a Fault
 * that names an issue that we find too is known to be about the arguments.
 */
function mayComeFromTool(answer: Answer, tool: ListedTool, sent: unknown, nearKeys: boolean): boolean {
  const issues = faultOf(answer)?.issues;
  if (!issues) return false;
  const ours = new Set(reviewCall(tool, sent, nearKeys)?.refused.findings.map(({ path }) => toPointer(path)));
  return !issues.some(({ pointer }) => ours.has(pointer));
}

/** A tool's own error may or may not be about its arguments, so the issues are told, but no patch is offered. */
function possibleCauses(
  answer: Answer,
  tool: ListedTool,
  sent: unknown,
  nearKeys: boolean,
  language: Language,
): string[] {
  const review = errorTextOf(answer) !== undefined && !faultOf(answer) && reviewCall(tool, sent, nearKeys);
  if (!review) return [];
  const { issues } = refusalWithPatches(review.refused).data as IssueList;
  return [
    repairWords.mayBeCause.in(language),
    ...issues.map((issue) => issueLine(issueIn(issue, language), language)),
  ];
}
