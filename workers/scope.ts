/** What both workers do: listen to the page, show that they are alive, and pause between slices. */

import type { Ping, Pulse } from "./protocol.ts";

export function crash(error: unknown): void {
  postMessage({ type: "crashed", message: String(error) } satisfies Pulse);
}

/** The browser releases a lock when its holder dies, which no event reports. Without locks, pings tell. */
function holdLock(): void {
  const lock = `flowlink ${Math.random()}`;
  const hold = () => new Promise(() => postMessage({ type: "alive", lock } satisfies Pulse));
  navigator.locks?.request(lock, hold).catch(() => {});
}

export function listen<Message extends { type: string }>(handle: (message: Message) => unknown): void {
  // Until the page has spoken, it may not be listening.
  addEventListener("message", holdLock, { once: true });
  addEventListener("message", async ({ data }: MessageEvent<Message | Ping>) => {
    try {
      if (data.type === "ping") postMessage({ type: "alive" } satisfies Pulse);
      else await handle(data as Message);
    } catch (error) {
      crash(error);
    }
  });
}

const channel = new MessageChannel();
const sleepers: (() => void)[] = [];
channel.port1.onmessage = () => sleepers.shift()?.();

/** Let waiting messages in. Unlike a timer, this is neither clamped to 4 ms nor throttled in a hidden tab. */
export function pause(): Promise<void> {
  return new Promise((resolve) => {
    sleepers.push(resolve);
    channel.port2.postMessage(null);
  });
}
