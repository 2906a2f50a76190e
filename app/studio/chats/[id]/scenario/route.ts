import { playgroundRoute } from '@/lib/server/ops/gate';
import { scenarioDownload } from '@/lib/server/scenarios/save-scenario';

export const GET = playgroundRoute(({ engine, request }, conversation) =>
  scenarioDownload({ conversations: engine.conversations, request }, conversation),
);
