/** The environment in which the command takes its standard error for a terminal. */
export const ON_A_TERMINAL = {
  NODE_OPTIONS: "--import=data:text/javascript,process.stderr.isTTY=true",
  NO_COLOR: "1",
  TERM: "xterm",
};

export const ERASE_LINE = "\r\u001b[2K";
