/** Usage: serve FOLDER PORT. Serves the site on this machine alone; port 0 takes any that is free. */
import { context } from "esbuild";

const [servedir, port] = process.argv.slice(2);
const served = await (await context({})).serve({ servedir, host: "127.0.0.1", port: Number(port) });
console.log(`http://127.0.0.1:${String(served.port)}/`);
