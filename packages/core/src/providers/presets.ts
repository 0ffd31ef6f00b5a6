import { HOUR, preset, type PresetOptions } from "./declare.js";
import type { Provider } from "./provider.js";

// Where a provider's documents are silent, each preset takes the cautious value: the shortest retention,
// and only the endpoints that are known to honour a key.

const hosts =
  (pattern: RegExp) =>
  (url: URL): boolean =>
    url.protocol === "https:" && pattern.test(url.host);

/** https://docs.stripe.com/api/idempotent_requests */
export function stripe(options?: PresetOptions): Provider {
  return preset("stripe", options, {
    baseUrl: "https://api.stripe.com",
    paths: ["/v1/**"],
    retentionMs: 24 * HOUR,
    replayHeader: "Idempotent-Replayed",
    throwawayKey: /^stripe-node-retry-/,
    undecided: (_status, body) => /idempotency_error|idempotency_key_in_use/.test(body),
  });
}

/** https://developer.paypal.com/api/rest/reference/idempotency */
export function paypal(options?: PresetOptions): Provider {
  return preset("paypal", options, {
    baseUrl: hosts(/^api(-m)?(\.sandbox)?\.paypal\.com$/),
    header: "PayPal-Request-Id",
    paths: [
      "/v2/checkout/orders",
      "/v2/checkout/orders/*/authorize",
      "/v2/checkout/orders/*/capture",
      "/v2/payments/authorizations/*/capture",
      "/v2/payments/authorizations/*/reauthorize",
      "/v2/payments/authorizations/*/void",
      "/v2/payments/captures/*/refund",
    ],
    retentionMs: 6 * HOUR,
    undecided: (_status, body) => /PREVIOUS_REQUEST_IN_PROGRESS|DUPLICATE_REQUEST_ID/.test(body),
  });
}

/** https://developer.squareup.com/docs/working-with-apis/idempotency */
export function square(options?: PresetOptions): Provider {
  return preset("square", options, {
    baseUrl: hosts(/^connect\.squareup(sandbox)?\.com$/),
    bodyField: "idempotency_key",
    paths: [
      "/v2/payments",
      "/v2/refunds",
      "/v2/orders",
      "/v2/orders/*/pay",
      "/v2/customers",
      "/v2/cards",
      "/v2/invoices",
      "/v2/invoices/*/publish",
      "/v2/subscriptions",
      "/v2/online-checkout/payment-links",
    ],
    retentionMs: HOUR,
    undecided: (_status, body) => body.includes("IDEMPOTENCY_KEY_REUSED"),
  });
}

/** https://docs.adyen.com/development-resources/api-idempotency */
export function adyen(options?: PresetOptions): Provider {
  const writes = ["payments", "payments/details", "payments/*/*", "cancels", "paymentLinks", "sessions"];
  return preset("adyen", options, {
    baseUrl: hosts(/^(checkout-test\.adyen\.com|[\w-]+-checkout-live(-\w+)?\.adyenpayments\.com)$/),
    // The first segment is the API's version. Live hosts put `/checkout` before it.
    paths: writes.flatMap((path) => [`/*/${path}`, `/checkout/*/${path}`]),
    retentionMs: 7 * 24 * HOUR,
    undecided: (_status, body) => /"errorCode"\s*:\s*"?704\b/.test(body),
  });
}

/** https://resend.com/docs/dashboard/emails/idempotency-keys */
export function resend(options?: PresetOptions): Provider {
  return preset("resend", options, {
    baseUrl: "https://api.resend.com",
    paths: ["/emails", "/emails/batch"],
    retentionMs: 24 * HOUR,
    undecided: (_status, body) => /invalid_idempotent_request|concurrent_idempotent_requests/.test(body),
  });
}

/** https://github.com/mollie/api-documentation */
export function mollie(options?: PresetOptions): Provider {
  return preset("mollie", options, {
    baseUrl: "https://api.mollie.com",
    paths: ["/v2/**"],
    retentionMs: HOUR,
    replayHeader: "Idempotent-Replayed",
    undecided: (status) => status === 409,
  });
}

/** https://developer.zendesk.com/api-reference/ticketing/introduction */
export function zendesk(options?: PresetOptions): Provider {
  return preset("zendesk", options, {
    baseUrl: hosts(/^[\w-]+\.zendesk\.com$/),
    paths: ["/api/v2/tickets", "/api/v2/tickets.json"],
    retentionMs: 2 * HOUR,
    replayHeader: "x-idempotency-lookup",
  });
}
