// A worker thread that answers jobs one at a time, so that keys are served meanwhile.
import { once } from 'node:events';
import { join } from 'node:path';
import { parentPort, Worker, type MessagePort, type ResourceLimits } from 'node:worker_threads';

export class Thread<Job, Answer> {
  /** It has answered a job since it was started, so the next one need not wait for that. */
  isWarm = false;
  private worker: Worker | null = null;
  private lastJob: Promise<unknown> = Promise.resolve();

  /** `file` is what the build makes of the thread's source, beside the command. */
  constructor(
    private readonly file: string,
    private readonly resourceLimits?: ResourceLimits,
  ) {}

  /** Rejects if the thread cannot start, or fails. The next job then starts another. */
  ask(job: Job, ports: readonly MessagePort[] = []): Promise<Answer> {
    const answer = this.lastJob.then(() => this.run(job, ports));
    this.lastJob = answer.catch(() => this.end());
    return answer;
  }

  /** Frees its memory. */
  async end(): Promise<void> {
    const { worker } = this;
    [this.worker, this.isWarm] = [null, false];
    await worker?.terminate();
  }

  private async run(job: Job, ports: readonly MessagePort[]): Promise<Answer> {
    const { file, resourceLimits } = this;
    // Libraries print their errors, which must not reach the screen.
    const options = { execArgv: [], stdout: true, stderr: true, resourceLimits };
    const worker = (this.worker ??= new Worker(join(__dirname, '..', file), options));
    worker.postMessage(job, ports);
    const [answer] = (await once(worker, 'message')) as [Answer];
    worker.unref();
    this.isWarm = true;
    return answer;
  }
}

/** The other side: a thread's source calls this. */
export function answerJobs(answer: (job: never) => unknown): void {
  parentPort?.on('message', (job) => {
    void Promise.resolve(answer(job as never)).then((result) => parentPort?.postMessage(result));
  });
}
