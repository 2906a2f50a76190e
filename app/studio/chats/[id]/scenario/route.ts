import { playgroundRoute } from '@/lib/server/ops/gate';
import { scenarioDownload } from '@/lib/server/scenarios/save-scenario';

export const GET = playgroundRoute(({ engine }, conversation) =>
  scenarioDownload(engine.conversations, conversation),
);
