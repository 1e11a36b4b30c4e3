import { type Contender, type Row, server, shipped } from "./contenders.ts";
import { saying } from "./jobs.ts";
import { A2A_JOBS, type Revision, type ToolCase, toolJob } from "./rpc-jobs.ts";

const SDKS = [
  { year: "2025", line: 1, revision: "2025-11-25" },
  { year: "2026", line: 2, revision: "2026-07-28" },
] as const satisfies { year: string; line: number; revision: Revision }[];

const OUTCOMES: readonly ToolCase[] = ["failing", "succeeding"];
const OTHER_CASES: readonly ToolCase[] = ["spanish", "refused", "large-input", "large-output"];

function tunedPeers({ year, line }: (typeof SDKS)[number], variant: string = ""): Contender[] {
  return [
    server(`SDK ${line}.x, hand-tuned`, `mcp-${line}-tuned ${variant}`, { goal: 2 }),
    server("its Server alone, with no HTTP checks", `mcp-floor ${year} ${variant}`),
  ];
}

const endpointRows = SDKS.flatMap((sdk): Row[] =>
  [...OUTCOMES, ...OTHER_CASES].map((which) => ({
    name: `mcp-${sdk.year}-${which}`,
    job: toolJob(which, sdk.revision),
    ours: server("Recourse", "recourse-rpc mcp"),
    peers: [
      ...tunedPeers(sdk),
      ...(OUTCOMES.includes(which) ? [server(`SDK ${sdk.line}.x, README`, `mcp-${sdk.line}`)] : []),
    ],
  })),
);

const shippedRows = SDKS.flatMap((sdk): Row[] =>
  OUTCOMES.map((which) => ({
    name: `shipped-${sdk.year}-${which}`,
    job: toolJob(which, sdk.revision),
    ours: shipped(toolJob(which, sdk.revision, "/public/mcp")),
    // Support records are written a second after a failure, which must fall within the round.
    roundMs: which === "failing" ? 1100 : undefined,
    peers: tunedPeers(sdk, "duties"),
  })),
);

const a2aRows = Object.entries(A2A_JOBS).flatMap(([which, job]): Row[] => {
  // The SDK has no Spanish, so only our answer must be in it.
  const ours = { job: which === "spanish" ? saying(job, /content-language: es/) : job };
  const floor = (host: string): Contender[] =>
    which === "error" ? [server("a fixed answer, with no check", `a2a-floor ${host}`)] : [];
  return [
    {
      name: `a2a-${which}-express`,
      job,
      ours: server("Recourse on Express", "recourse-rpc a2a express", ours),
      peers: [
        server("A2A SDK's Express handler, on our createServer", "a2a express", { goal: 2 }),
        ...floor("express"),
      ],
    },
    {
      name: `a2a-${which}-node`,
      job,
      ours: server("Recourse", "recourse-rpc a2a", ours),
      peers: [
        server("A2A SDK on node:http, with no HTTP checks", "a2a tuned", { goal: 2 }),
        ...floor("node"),
      ],
    },
  ];
});

const dropInRows = SDKS.flatMap(({ line, revision }) =>
  ["kept", "per-request"].flatMap((life) =>
    (["succeeding", "failing", "refused", "large-input"] as const).map(
      (which): Row => ({
        name: `with-faults-${line}-${life}-${which}`,
        // A server that is connected by hand speaks 2025-11-25.
        job: toolJob(which, life === "kept" ? "2025-11-25" : revision),
        ours: server(`SDK ${line}.x with withFaults`, `drop-in ${line} ${life} guarded`),
        peers: [server("without it", `drop-in ${line} ${life}`)],
      }),
    ),
  ),
);

export const RPC_ROWS: readonly Row[] = [
  ...endpointRows,
  ...shippedRows,
  ...a2aRows,
  ...dropInRows,
  {
    name: "unused-language",
    job: toolJob("failing", "2025-11-25"),
    ours: server("A contract in two languages", "recourse-rpc mcp"),
    peers: [server("in English alone", "recourse-rpc mcp english")],
    starts: 3,
    roundMs: 250,
  },
];
