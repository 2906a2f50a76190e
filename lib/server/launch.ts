import type { Tracer } from '@opentelemetry/api';
import type { Places } from '@/lib/engine/loading/places';
import type { Settings } from '@/lib/server/settings/settings';

export interface Launch {
  settings: Settings;
  places: Places;
  /** Workflows reload on save, and on loopback the studio can edit them. */
  isDev: boolean;
  tracer?: Tracer;
}
