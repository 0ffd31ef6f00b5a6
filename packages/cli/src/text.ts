// Bytes to text, however the file was saved.
import { isAscii } from "node:buffer";
import type iconv from "iconv-lite";

/** The encodings that jschardet may choose from, each with its name in iconv-lite. */
const CODECS: Record<string, string> = {
  ascii: "utf8",
  "utf-8": "utf8",
  "utf-8-sig": "utf8",
  "utf-16": "utf16",
  "utf-16-le": "utf16",
  "utf-16-be": "utf16",
  cp1252: "cp1252",
  "iso8859-1": "latin1",
};

/** All of a file is read in one encoding, so that equal bytes give equal text wherever they stand. */
export async function* decodeText(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const [{ chardet }, { default: codecs }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  const options = { includeEncodings: Object.keys(CODECS), compatNames: false };
  let encoding: string | null = null;
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  for await (const chunk of chunks) {
    // A long file's first accent may come late, and only that tells its encoding.
    if (!decoder || (encoding === "ascii" && !isAscii(chunk))) {
      ({ encoding } = chardet.detect(chunk, options));
      decoder = codecs.getDecoder(CODECS[String(encoding)] ?? "utf8");
    }
    yield decoder.write(chunk);
  }
  yield decoder?.end() ?? "";
}
