import { AsyncResource } from "node:async_hooks";
import { errorMonitor } from "node:events";
import type { Socket } from "node:net";
import { type Message, noteCut, noteMessage } from "./traffic.js";

/** What Node puts on a socket that was accepted, that carries a `node:http` request, or that is standard output. */
type Marked = Socket & { server?: unknown; _httpMessage?: unknown; _isStdio?: boolean };

interface Connection {
  /** Absent once it has been given up for lost. */
  last: Message | undefined;
  /** As of the last message. No protocol is parsed: whatever is read after a message is taken for its answer. */
  bytesRead: number;
  /** Several senders have waited on it at once, so an answer may be any of theirs. */
  pipelined: boolean;
}

/** Postgres' Terminate and MySQL's COM_QUIT. They change nothing, and the server answers by hanging up. */
const FAREWELLS = [Buffer.from("X\0\0\0\x04"), Buffer.from("\x01\0\0\0\x01")];

const connections = new WeakMap<Socket, Connection>();
const connecting = new WeakSet<Socket>();
const undiciSockets = new WeakSet<object>();

/** undici is about to write a request. After an upgrade, as to a WebSocket, what follows is no longer HTTP. */
export function noteUndiciSocket(socket: object, upgrades: boolean): void {
  if (upgrades) undiciSockets.delete(socket);
  else undiciSockets.add(socket);
}

/** Called before `chunk` is written. */
export function noteWrite(socket: Marked, chunk: unknown): void {
  if (socket.server || socket._httpMessage || socket._isStdio || undiciSockets.has(socket)) return;
  if (!socket.writable || !isMessage(chunk)) return;
  if (!socket.connecting) return noteSent(socket, chunk);
  // Nothing leaves if the connection is refused.
  if (connecting.has(socket)) return;
  connecting.add(socket);
  const connected = (): void => {
    connecting.delete(socket);
    noteSent(socket, chunk);
  };
  socket.prependOnceListener("connect", AsyncResource.bind(connected));
}

function isMessage(chunk: unknown): boolean {
  // A proxy agent opens its tunnel by hand, for HTTP that is seen.
  if (typeof chunk === "string") return !/^CONNECT \S+ HTTP\/1/.test(chunk);
  if (!(chunk instanceof Uint8Array)) return false;
  return chunk.length !== 5 || !FAREWELLS.some((farewell) => farewell.equals(chunk));
}

function noteSent(socket: Socket, chunk: unknown): void {
  const connection = connections.get(socket) ?? follow(socket);
  const { bytesRead } = socket;
  const waiting = bytesRead === connection.bytesRead ? connection.last : undefined;
  // A store's message casts no doubt of its own, but its answer must not pass for a tool's.
  const message = noteMessage(chunk) ?? { at: waiting?.at ?? 0, sender: undefined };
  if (waiting && waiting.sender !== message.sender) connection.pipelined = true;
  connection.last = message;
  connection.bytesRead = bytesRead;
  if (message.sender) (message.sender.connections ??= new Set()).add(connection);
}

function follow(socket: Socket): Connection {
  const connection: Connection = { last: undefined, bytesRead: 0, pipelined: false };
  const ended = (): void => {
    const { last, bytesRead, pipelined } = connection;
    connection.last = undefined;
    // After our own `end()`, the peer's is a reply.
    if (!last || socket.writableEnded) return;
    if (pipelined) noteCut(last, connection);
    else if (socket.bytesRead === bytesRead) noteCut(last);
  };
  // First, so that the cut is known before the client fails its caller. A monitor does not handle the error.
  socket.prependListener("end", ended);
  (socket as NodeJS.EventEmitter).on(errorMonitor, ended);
  connections.set(socket, connection);
  return connection;
}
