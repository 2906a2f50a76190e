import type { Tool } from 'ai';
import { z } from 'zod';
import { passageInPrompt } from '@/lib/agent/context/guide-prompt';
import type { Turn } from '@/lib/agent/turn/turn';
import { portableTool } from './portable-tool';

const guideInput = z.object({
  question: z
    .string()
    .describe('A few words for its subject, or a heading, in the language that the guide is written in'),
});

export const guideTool = ({ dependencies: { language }, guide }: Turn): Tool =>
  portableTool({
    description:
      'Searches our guide, and gives the sections that match best. If none answers, try other words once.',
    input: guideInput,
    execute: async ({ question }) => ({
      passages: language.searchGuide(guide, question).related.map(passageInPrompt),
    }),
  });
