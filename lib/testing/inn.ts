import { defineWorkflow, z } from '@/lib/core/define';
import type { ToolDefinition } from '@/lib/core/definition/agents';
import type { Answers } from '@/lib/core/definition/definition';

export const DOUBLE = { room: 'double', day: '2027-03-05' };
export const HOLD = { tool: 'hold', input: DOUBLE };

/** A workflow whose tool `hold` needs permission. With `null`, it has lost that tool. */
export function innWith(changes: Partial<ToolDefinition<Answers>> | null = {}, version = 1) {
  const hold = {
    description: 'Holds a room.',
    title: 'Hold a room',
    input: z.object({ room: z.enum(['single', 'double']), day: z.iso.date(), note: z.string().optional() }),
    labels: { day: 'Arrival' },
    run: () => 'Room 12 is yours.',
    requiresPermission: true,
    ...changes,
  };
  return defineWorkflow({
    id: 'inn',
    version,
    title: 'The inn',
    memory: {},
    forms: {
      stay: {
        title: 'Your stay',
        fields: {
          guests: { schema: z.int(), label: 'Guests' },
          email: { schema: z.email(), label: 'Email' },
        },
      },
    },
    tools: changes ? { hold } : {},
  });
}
