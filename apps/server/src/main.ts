#!/usr/bin/env node
import { run } from "@recourse/host";
import { Command } from "commander";
import { type InitOptions, init, lookUp, reset } from "./commands.ts";
import { apps } from "./index.ts";

const program = new Command("recourse-server")
  .description(
    "Runs the Recourse service. Its settings, such as PORT and DATA_DIR, come from the environment.",
  )
  .addHelpText(
    "after",
    "\nA password is asked for at the terminal, or read from standard input when that is piped.",
  )
  .showHelpAfterError("See recourse-server --help.");

program
  .command("serve")
  .description("serve every app in one process (also what no arguments do)")
  .action(() => run(apps));

program
  .command("init")
  .description("create a project and its first manager")
  .requiredOption("--email <email>", "the manager's email")
  .requiredOption("--project <name>", "the project's name")
  .option("--name <name>", "the manager's name (default: the email's first part)")
  .option("--existing-account", "if the email has an account, make that person the manager")
  .option("--slug <slug>", "what follows /sites/ (default: from the project's name)")
  .option("--languages <codes>", "with commas between, the default one first", "en")
  .option("--currency <code>", "the menus' currency", "EUR")
  .action((options: InitOptions) => init(options));

program
  .command("reset-password")
  .description("set a person's password, sign them out and disconnect their agents")
  .argument("<email>")
  .action((email: string) => reset(email));

program
  .command("request")
  .description("show the failure with a request id, in any project or in none")
  .argument("<id>")
  .action((id: string) => lookUp(id));

// As commander's default command, serve would take a mistyped command for its own argument.
await program.parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, "serve"]);
