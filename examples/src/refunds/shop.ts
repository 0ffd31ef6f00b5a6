import { json } from "node:stream/consumers";
import { type Answer, listen, send } from "../tickets/loopback.js";

export interface ShopLedger {
  refunds: { id: string; order: string; amount: number }[];
  emails: { id: string; order: string; text: string }[];
  status: string;
}

export interface Shop {
  url: string;
  ledger(): ShopLedger;
  reset(): void;
}

/**
 * A disposable shop with one order, and one write of each kind that an agent meets:
 * `POST /refunds` honours `Idempotency-Key`; `POST /emails` does not, but `GET /emails?order=` finds what was
 * sent; and `PUT /orders/42` can be repeated by nature.
 */
export async function startShop(): Promise<Shop> {
  const empty = (): ShopLedger => ({ refunds: [], emails: [], status: "paid" });
  let ledger = empty();
  const answered = new Map<unknown, Answer>();

  function refund({ order, amount }: ShopLedger["refunds"][number], key: unknown): Answer {
    const earlier = answered.get(key);
    if (earlier) return earlier;
    const made = { id: `re_${ledger.refunds.length + 1}`, order, amount };
    ledger.refunds.push(made);
    const answer = { status: 201, body: made };
    if (key) answered.set(key, answer);
    return answer;
  }

  function email({ order, text }: ShopLedger["emails"][number]): Answer {
    const sent = { id: `em_${ledger.emails.length + 1}`, order, text };
    ledger.emails.push(sent);
    return { status: 201, body: sent };
  }

  const { url } = await listen(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://127.0.0.1");
    const body = (request.method === "GET" ? {} : await json(request)) as never;
    const order = (): Answer => ({ status: 200, body: { id: "42", amount: 4900, status: ledger.status } });
    const routes: Record<string, () => Answer> = {
      "GET /orders/42": order,
      "PUT /orders/42": () => {
        ({ status: ledger.status } = body);
        return order();
      },
      "POST /refunds": () => refund(body, request.headers["idempotency-key"]),
      "POST /emails": () => email(body),
      "GET /emails": () => ({
        status: 200,
        body: ledger.emails.filter((sent) => sent.order === searchParams.get("order")),
      }),
    };
    send(
      response,
      routes[`${request.method} ${pathname}`]?.() ?? { status: 404, body: { error: "not found" } },
    );
  });

  return {
    url,
    ledger: () => structuredClone(ledger),
    reset() {
      ledger = empty();
      answered.clear();
    },
  };
}
