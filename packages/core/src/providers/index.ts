export { provider, type PresetOptions, type ProviderOptions } from "./declare.js";
export { adyen, mollie, paypal, resend, square, stripe, zendesk } from "./presets.js";
export type { Provider } from "./provider.js";
