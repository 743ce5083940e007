interface ClientHints {
  getHighEntropyValues(hints: string[]): Promise<{ model?: string; platform?: string }>;
}

/** The phone's model where the browser tells it, and otherwise its kind. The collection's device report groups by it. */
export async function deviceName() {
  const { userAgent, userAgentData } = navigator as Navigator & { userAgentData?: ClientHints };
  const hints = await userAgentData?.getHighEntropyValues(['model']).catch(() => undefined);
  const name =
    hints?.model ||
    hints?.platform ||
    /iPhone|iPad|Android|Mac|Windows|Linux(?!.*Android)/.exec(userAgent)?.[0];
  return name?.slice(0, 100) ?? '';
}
