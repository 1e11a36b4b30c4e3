/** The `error` member of a JSON-RPC 2.0 response. */
export interface JsonRpcError {
  code: number;
  message: string;
  data?: unknown;
}
