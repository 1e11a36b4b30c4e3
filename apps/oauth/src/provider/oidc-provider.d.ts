// The package's entry only re-exports this file, after warning about any Node below 22. Our tests run on 20.
declare module "oidc-provider/lib/provider.js" {
  export { default as Provider } from "oidc-provider";
}
