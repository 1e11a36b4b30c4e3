import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

/** Runs a built app as its own process. `ready` gives its URL, and `exited` its exit code. */
export function spawnApp(app, env) {
  const main = resolve(import.meta.dirname, `../../../${app}/dist/main.js`);
  const child = spawn(process.execPath, [main], { env: { PATH: process.env.PATH, PORT: "0", ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (chunk) => {
      output[stream] += chunk;
    });
  }
  const exited = once(child, "close").then(([code]) => code);
  const ready = () =>
    new Promise((done, fail) => {
      const look = () => {
        const [, url] = /listening on (\S+)\n/.exec(output.stdout) ?? [];
        if (url) done(url);
        else child.stdout.once("data", look);
      };
      look();
      exited.then(() => fail(new Error(`${app} exited: ${output.stderr}`)));
    });
  return {
    output,
    ready,
    exited,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}
