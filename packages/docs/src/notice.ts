/** Stands in every generated file, so that a tool can tell them from files that a person wrote. */
export const GENERATED_NOTICE: string = "Generated from the contract by Recourse.";
