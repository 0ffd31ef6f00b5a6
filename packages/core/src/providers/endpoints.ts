/** A URL prefix, or a test of the whole URL. */
export type BaseUrl = string | ((url: URL) => boolean);

/** What follows `prefix` in `path`, if the prefix ends at a whole segment. */
export function below(path: string, prefix: string): string | undefined {
  const base = prefix.endsWith("/") ? prefix.slice(0, -1) : prefix;
  if (!path.startsWith(base)) return undefined;
  const rest = path.slice(base.length);
  return rest === "" || rest.startsWith("/") ? rest : undefined;
}

/** A test for the URLs under `baseUrl` whose path is one of `paths`. */
export function endpoints(baseUrl: BaseUrl, paths: readonly string[] | undefined): (url: URL) => boolean {
  const patterns = paths?.map(compile);
  const listed = (path: string): boolean => patterns?.some((pattern) => pattern.test(path)) ?? true;

  if (typeof baseUrl === "function") return (url) => accepts(baseUrl, url) && listed(url.pathname);

  const { origin, pathname } = new URL(baseUrl);
  // A base such as `/proxy/v1` is partly a prefix and partly the service's own path, so any of it may count.
  const segments = pathname.replace(/\/$/, "").split("/").slice(1);
  const tails = ["", ...segments.map((_, from) => `/${segments.slice(from).join("/")}`)];
  return (url) => {
    const rest = url.origin === origin ? below(url.pathname, pathname) : undefined;
    return rest !== undefined && tails.some((tail) => listed(tail + rest));
  };
}

// A predicate gets a copy, so it cannot move the request. One that throws has declared nothing.
function accepts(predicate: (url: URL) => unknown, url: URL): boolean {
  try {
    const verdict = predicate(new URL(url));
    return Boolean(verdict) && !(verdict instanceof Promise);
  } catch {
    return false;
  }
}

function compile(path: string): RegExp {
  const segments = path.split("/").filter(Boolean);
  const source = segments.map((segment) => {
    if (segment === "**") return "(?:/.*)?";
    if (segment === "*") return "/[^/]+";
    return `/${segment.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&")}`;
  });
  return new RegExp(`^${source.join("")}/?$`);
}
