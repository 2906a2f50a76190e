import type { LiveClientMessage, LiveServerMessage } from '@google/genai';
import type { AdapterOptions, SessionSetup, VoiceAdapter, VoiceSession } from './adapter';
import { GeminiSession, INPUT_RATE, type Wire } from './gemini-session';
import { openSocket } from './socket';

export function geminiLive(options: AdapterOptions): VoiceAdapter {
  const {
    apiKey,
    model = 'gemini-3.8-live',
    baseURL = 'https://generativelanguage.googleapis.com/v1beta',
  } = options;
  const base = baseURL.replace(/\/$/, '');
  const url = new URL(
    `ws/google.ai.generativelanguage.${base.split('/').at(-1)}.GenerativeService.BidiGenerateContent`,
    base,
  );
  url.searchParams.set('key', apiKey);
  return {
    model,
    inputRate: INPUT_RATE,
    connect: (setup, emit) =>
      openSocket<Wire<LiveServerMessage>, Wire<LiveClientMessage>, VoiceSession>(
        {
          url,
          setup: setupMessage(model, setup),
          isAccepted: ({ setupComplete }) => setupComplete !== undefined,
        },
        (socket) => {
          const session = new GeminiSession(socket, emit);
          return {
            session,
            onMessage: (message) => session.take(message),
            onClose: (error) => session.drop(error),
          };
        },
      ),
  };
}

function setupMessage(
  model: string,
  { instructions, tools, resumeFrom }: SessionSetup,
): Wire<LiveClientMessage> {
  // Without BLOCKING the model may say "saved" before the commit.
  const functionDeclarations = tools.map(({ parameters, ...tool }) => ({
    ...tool,
    parametersJsonSchema: parameters,
    behavior: 'BLOCKING' as const,
  }));
  return {
    setup: {
      model: `models/${model}`,
      generationConfig: { responseModalities: ['AUDIO'] },
      systemInstruction: { role: 'user', parts: [{ text: instructions }] },
      tools: [{ functionDeclarations }],
      inputAudioTranscription: {},
      outputAudioTranscription: {},
      sessionResumption: { handle: resumeFrom },
      contextWindowCompression: { slidingWindow: {} },
    },
  };
}
