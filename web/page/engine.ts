/** The page's side of the worker. */
import type { Reply, Request, Requests } from "./requests.js";

type Values<Name extends keyof Requests> = Parameters<Requests[Name]> extends [unknown, ...infer Rest] ? Rest : never;
type Result<Name extends keyof Requests> = ReturnType<Requests[Name]>;

export class Cancelled extends Error {}

export class Engine {
  private readonly worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  private queue: Promise<unknown> = Promise.resolve();
  private token: string | undefined;
  private readonly broken = new Promise<never>((_, reject) => {
    this.worker.onerror = () => { reject(new Error("burin cannot start in this browser")); };
  });

  constructor(
    private readonly onProgress: (done: number | undefined) => void,
    private readonly onWarnings: (name: keyof Requests, lines: string[]) => void,
  ) {}

  private send(request: Request): Promise<unknown> {
    const answered = new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (request.name !== "thumbnail") this.onProgress("progress" in data ? data.progress : undefined);
        if ("error" in data) reject(data.isCancelled ? new Cancelled() : new Error(data.error));
        if (!("result" in data)) return;
        this.onWarnings(request.name, data.warnings);
        resolve(data.result);
      };
      this.worker.postMessage(request);
    });
    return Promise.race([answered, this.broken]);
  }

  private enqueue(request: Request): Promise<unknown> {
    const send = (): Promise<unknown> => this.send(request);
    return (this.queue = this.queue.then(send, send));
  }

  ask<Name extends keyof Requests>(name: Name, ...values: Values<Name>): Promise<Result<Name>> {
    return this.enqueue({ name, values }) as Promise<Result<Name>>;
  }

  /** As ask, but cancel ends it with Cancelled. */
  askUntilCancelled<Name extends keyof Requests>(name: Name, ...values: Values<Name>): Promise<Result<Name>> {
    this.token ??= URL.createObjectURL(new Blob());
    return this.enqueue({ name, values, token: this.token }) as Promise<Result<Name>>;
  }

  cancel(): void {
    if (this.token !== undefined) URL.revokeObjectURL(this.token);
    this.token = undefined;
  }
}
