import { createServer, type Server } from "node:net";
import { createInterface } from "node:readline";
import { type Books, orderIn } from "./books.js";

/** As much of SMTP as it takes to accept a message. */
export function smtpServer(books: Books): Server {
  return createServer({ noDelay: true }, (socket) => {
    const reply = (line: string): void => void socket.write(`${line}\r\n`);
    let message: string | undefined;

    function deliver(order: string): void {
      const fault = books.faultFor("smtp", order);
      if (fault === "rate_limited") return reply("451 4.7.1 Try again later");
      if (fault !== "unavailable") books.commit("smtp", order);
      if (fault) socket.destroy();
      else reply("250 Queued");
    }

    reply("220 localhost");
    const lines = createInterface({ input: socket, crlfDelay: Infinity }).on("error", () => socket.destroy());
    lines.on("line", (line) => {
      if (message === undefined) {
        if (line === "DATA") message = "";
        reply(line === "DATA" ? "354 Go on" : "250 OK");
      } else if (line === ".") {
        deliver(orderIn(message));
        message = undefined;
      } else message += `${line}\n`;
    });
  });
}
