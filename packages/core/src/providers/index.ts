export { provider, type PresetOptions, type ProviderOptions } from "./declare.js";
export {
  adyen,
  aws,
  checkoutCom,
  courier,
  gocardless,
  increase,
  knock,
  modernTreasury,
  mollie,
  paypal,
  plaid,
  resend,
  square,
  stripe,
  zendesk,
} from "./presets.js";
export type { Provider } from "./provider.js";
