import type { ClientRequest } from "node:http";

// Node renders a request's head at once if its headers are an array or include `Expect`, and so do some proxy
// agents. From then on `setHeader` throws and only the text counts, so these functions work on whichever is live.

interface Rendered {
  _header: string | null;
  _headerSent: boolean;
  outputData: unknown[];
  outputSize: number;
}

const rendered = (request: ClientRequest): Rendered => request as unknown as Rendered;

/** The request line, then a line for each header. */
const linesOf = (head: string): string[] => head.split("\r\n").slice(0, -2);

const isLineOf = (name: string) => (line: string) => line.toLowerCase().startsWith(`${name.toLowerCase()}:`);

export function getHeader(request: ClientRequest, name: string): string | undefined {
  const head = rendered(request)._header;
  if (!head) return request.getHeader(name)?.toString();
  return linesOf(head)
    .find(isLineOf(name))
    ?.slice(name.length + 1)
    .trim();
}

export function setHeader(request: ClientRequest, name: string, value: string): void {
  const head = rendered(request)._header;
  if (!head) return void request.setHeader(name, value);
  const others = linesOf(head).filter((line) => !isLineOf(name)(line));
  rendered(request)._header = [...others, `${name}: ${value}`, "", ""].join("\r\n");
}

export function setPath(request: ClientRequest, path: string): void {
  const head = rendered(request)._header;
  if (head) rendered(request)._header = head.replace(/ \S+/, () => ` ${path}`);
  request.path = path;
}

export function headerNames(request: ClientRequest): string[] {
  const head = rendered(request)._header;
  if (!head) return request.getHeaderNames();
  return linesOf(head)
    .slice(1)
    .map((line) => line.slice(0, line.indexOf(":")).toLowerCase());
}

/** Takes back a head that `Expect` has queued for a socket that is yet to come. True if there was one. */
export function retractHead(request: ClientRequest): boolean {
  const state = rendered(request);
  if (!state._headerSent || request.socket) return false;
  state.outputData.length = 0;
  state.outputSize = 0;
  state._headerSent = false;
  return true;
}
