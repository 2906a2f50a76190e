import { playgroundRoute } from '@/lib/desk/gate';
import { scenarioDownload } from '@/lib/studio/scenarios/save-scenario';

export const GET = playgroundRoute(({ engine, request }, conversation) =>
  scenarioDownload({ conversations: engine.conversations, request }, conversation),
);
