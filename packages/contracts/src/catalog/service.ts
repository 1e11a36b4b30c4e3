import { type Contract, defineContract, type OperationOf } from "../model/define-contract.ts";
import type { Translations } from "../model/language/language.ts";
import { absentToolErrors } from "./access/absent-tools.ts";
import { accessErrors } from "./access/errors.ts";
import { accessOperations } from "./access/operations.ts";
import { directoryErrors } from "./directory/errors.ts";
import { directoryOperations } from "./directory/operations.ts";
import { historyErrors } from "./history/errors.ts";
import { historyOperations } from "./history/operations.ts";
import { ceilingErrors } from "./menu/ceiling-errors.ts";
import { menuErrors } from "./menu/errors.ts";
import { menuOperations } from "./menu/operations.ts";
import { customPageErrors } from "./pages/custom-page-errors.ts";
import { editErrors } from "./pages/edit-errors.ts";
import { pageErrors } from "./pages/errors.ts";
import { pageReads } from "./pages/read-operations.ts";
import { pageRemovals } from "./pages/remove-operations.ts";
import { pageWrites } from "./pages/write-operations.ts";
import { publishingErrors } from "./publishing/errors.ts";
import { publishingOperations } from "./publishing/operations.ts";
import { oauthErrors } from "./standard/oauth.ts";

const parts = {
  name: "Recourse",
  version: "1.0.0",
  description: "Manages the web site and the menus of a business with several locations.",
  resourceScheme: "transformento",
  errors: [
    accessErrors,
    absentToolErrors,
    pageErrors,
    editErrors,
    customPageErrors,
    publishingErrors,
    historyErrors,
    menuErrors,
    ceilingErrors,
    directoryErrors,
    oauthErrors,
  ],
  operations: [
    ...accessOperations,
    ...pageReads,
    ...pageWrites,
    ...pageRemovals,
    ...publishingOperations,
    ...historyOperations,
    ...menuOperations,
    ...directoryOperations,
  ],
} as const;

export type ServiceContract = ReturnType<typeof defineContract<typeof parts.errors, typeof parts.operations>>;

export type ServiceOperation = OperationOf<ServiceContract>;

/** The service's contract, with links into the installation at `publicUrl`. */
export function serviceContract(publicUrl: string, translations?: Translations): ServiceContract {
  return defineContract({ ...parts, translations, docs: `${publicUrl}/errors` }) satisfies Contract;
}

/** The service's contract, with links into an installation at the default address. */
export const contract: ServiceContract = serviceContract("http://127.0.0.1:4000");
