import type { ClientRequest, IncomingMessage } from "node:http";

/**
 * What a fault check's hook puts between a write request and the network. The patches hand the request over
 * once it has its key, and then judge what comes back as they would the real thing.
 */
export interface RequestFault {
  /** Stands in for `fetch`. */
  fetch(handover: FetchHandover): Promise<Response>;
  node(handover: NodeHandover): void;
}

export interface FetchHandover {
  url: URL;
  input: Parameters<typeof fetch>[0];
  init: RequestInit | undefined;
  /** The real `fetch`, unwatched. */
  send: typeof fetch;
  /** Traces an answer that the client will not get. */
  witness(response: Response): Promise<void>;
}

export interface NodeHandover {
  /** Nothing of it has left. The patch hears the events that its `emit` is given. */
  request: ClientRequest;
  url: URL;
  /** All of the body, if the client has ended it. */
  body: Buffer | undefined;
  /** Lets it leave. */
  release(): void;
  /** Traces it as sent and unanswered, though it has not been released. */
  lose(error: Error): void;
  /** Opens its unwatched twin, which has no signal and no timeout. */
  copy(): ClientRequest;
  /** Traces an answer that the client will not get. */
  witness(response: IncomingMessage): Promise<void>;
}
