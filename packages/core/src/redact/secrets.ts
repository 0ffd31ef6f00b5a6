export const MASK = "[redacted]";

// Secrets that are known by where they stand in a text. Each pattern takes one pass, whatever the text.

const URL_PASSWORD = /(:\/\/[^\s/:@]*:)[^\s/@]+@/g;
const URL_QUERY = /((?:https?:\/|\s)\/[^\s?"'<>]{0,2000}\?)[^\s"'<>]+/g;
const PARAMETER = /([?&#]([\w.-]{1,64})=)[^\s&#?"'<>]+/g;
/** Innocent as the names of fields, and not in a URL. */
const SECRET_PARAMETER = /^(?:key|sig|[\w-]*signature)$/i;
const JSON_FIELD = /("([\w .-]{1,64})"\s{0,8}:\s{0,8})(?:"(?:[^"\\]|\\.)*"?|\d+)/g;
const CREDENTIALS = /\b(Bearer )(?=[A-Za-z]*[\d._~+/=-][\w=])[\w.~+/=-]{8,}/g;
/** Telegram's bots, and Slack's and Discord's webhooks, whose URL is their credential. */
const PATH_TOKEN = /(\/bot\d+:|\/services\/T\w+\/B\w+\/|\/webhooks\/\d+\/)[\w-]{20,}/g;

/** Masks what a URL, or JSON that could not be parsed, gives a secret's name or place. */
export function maskEmbedded(text: string, isSecret: (name: string) => boolean): string {
  if (!text.includes(":")) return text;
  if (text.includes("://")) {
    text = maskPath(text)
      .replace(URL_PASSWORD, `$1${MASK}@`)
      .replace(PARAMETER, (whole, start: string, name: string) =>
        isSecret(name) || SECRET_PARAMETER.test(name) ? start + MASK : whole,
      );
  }
  if (!text.includes('":')) return text;
  return text.replace(JSON_FIELD, (whole, start: string, name: string) =>
    isSecret(name) ? `${start}"${MASK}"` : whole,
  );
}

/** HTTP clients quote a request in their errors, and a trace never holds its query or its headers. */
export function maskRequest(message: string): string {
  return message.replace(URL_QUERY, `$1${MASK}`).replace(CREDENTIALS, `$1${MASK}`);
}

export function maskPath(path: string): string {
  return path.replace(PATH_TOKEN, `$1${MASK}`);
}
