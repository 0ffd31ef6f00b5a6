import { HOUR, preset, type PresetOptions } from "./declare.js";
import type { Provider } from "./provider.js";

// Where a provider's documents are silent, each preset takes the cautious value: the shortest retention,
// and only the endpoints that are known to honour a key.

const DAY = 24 * HOUR;

/** Each of the space-separated `paths`, under `prefix`. */
const under = (prefix: string, paths: string): string[] =>
  paths.split(/\s+/).map((path) => `${prefix}/${path}`);

const hosts =
  (pattern: RegExp) =>
  (url: URL): boolean =>
    url.protocol === "https:" && pattern.test(url.host);

/** https://docs.stripe.com/api/idempotent_requests */
export function stripe(options?: PresetOptions): Provider {
  return preset("stripe", options, {
    baseUrl: "https://api.stripe.com",
    paths: ["/v1/**"],
    retentionMs: DAY,
    replayHeader: "Idempotent-Replayed",
    throwawayKey: /^stripe-node-retry-/,
    undecided: (_status, body) => /idempotency_error|idempotency_key_in_use/.test(body),
  });
}

/**
 * https://developer.paypal.com/api/rest/reference/idempotency
 * Endpoints and retention: https://github.com/paypal/paypal-rest-api-specifications and `@paypal/paypal-server-sdk`.
 */
export function paypal(options?: PresetOptions): Provider {
  return preset("paypal", options, {
    baseUrl: hosts(/^api(-m)?(\.sandbox)?\.paypal\.com$/),
    header: "PayPal-Request-Id",
    paths: under("/v2/checkout", "orders orders/*/authorize orders/*/capture"),
    retentionMs: 6 * HOUR,
    others: [
      {
        paths: under(
          "/v2/payments",
          "authorizations/*/capture authorizations/*/reauthorize authorizations/*/void captures/*/refund",
        ),
        retentionMs: 45 * DAY,
      },
      { paths: ["/v1/payments/payouts"], retentionMs: 30 * DAY },
      { paths: under("/v1/billing", "plans subscriptions subscriptions/*/capture"), retentionMs: 3 * DAY },
      { paths: under("/v3/vault", "payment-tokens setup-tokens"), retentionMs: 3 * HOUR },
    ],
    undecided: (_status, body) => /PREVIOUS_REQUEST_IN_PROGRESS|DUPLICATE_REQUEST_ID/.test(body),
  });
}

/**
 * https://developer.squareup.com/docs/working-with-apis/idempotency
 * Endpoints: the POSTs that take the field in version 46 of the `square` package.
 */
export function square(options?: PresetOptions): Provider {
  return preset("square", options, {
    baseUrl: hosts(/^connect\.squareup(sandbox)?\.com$/),
    bodyField: "idempotency_key",
    // Not `payments/cancel`: there the field names the payment to cancel, and must stay as the tool set it.
    paths: under(
      "/v2",
      `bank-accounts bookings bookings/*/cancel cards catalog/batch-upsert catalog/object customers
      customers/groups devices/codes disputes/*/evidence-text gift-cards gift-cards/activities
      inventory/adjustment-reasons/create inventory/batch-change inventory/changes/batch-create invoices
      invoices/*/publish labor/break-types labor/scheduled-shifts labor/scheduled-shifts/*/publish
      labor/shifts labor/timecards locations/*/checkouts loyalty/accounts loyalty/accounts/*/accumulate
      loyalty/accounts/*/adjust loyalty/programs/*/promotions loyalty/rewards loyalty/rewards/*/redeem
      online-checkout/payment-links orders orders/*/pay orders/clone payments refunds subscriptions
      team-members team-members/jobs terminals/actions terminals/checkouts terminals/refunds transfer-orders
      transfer-orders/*/cancel transfer-orders/*/receive transfer-orders/*/start vendors/create
      webhooks/subscriptions webhooks/subscriptions/*/signature-key
      */custom-attribute-definitions */*/custom-attributes/*`,
    ),
    retentionMs: HOUR,
    undecided: (_status, body) => body.includes("IDEMPOTENCY_KEY_REUSED"),
  });
}

/** https://docs.adyen.com/development-resources/api-idempotency */
export function adyen(options?: PresetOptions): Provider {
  return preset("adyen", options, {
    baseUrl: hosts(
      /^((checkout|pal)-test\.adyen\.com|[\w-]+-(checkout|pal)-live(-\w+)?\.adyenpayments\.com)$/,
    ),
    // The writes of the Checkout API, then of the classic one. What comes before them differs by host and version.
    paths: under(
      "/**",
      `payments payments/details payments/*/amountUpdates payments/*/cancels payments/*/captures
      payments/*/refunds payments/*/reversals cancels donations orders orders/cancel paymentLinks sessions
      storedPaymentMethods
      authorise authorise3d authorise3ds2 adjustAuthorisation cancel cancelOrRefund capture donate refund
      technicalCancel voidPendingRefund`,
    ),
    retentionMs: 7 * DAY,
    undecided: (_status, body) => /"errorCode"\s*:\s*"?704\b/.test(body),
  });
}

/** https://resend.com/docs/dashboard/emails/idempotency-keys */
export function resend(options?: PresetOptions): Provider {
  return preset("resend", options, {
    baseUrl: "https://api.resend.com",
    paths: ["/emails", "/emails/batch"],
    retentionMs: DAY,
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
