import { AudioLines, Ear, Hand, LoaderCircle, Mic, MicOff, PhoneOff } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import type { VoiceOffer } from '@/lib/server/voice/protocol';
import type { useCall } from './use-call';

const PHASES = {
  connecting: { label: 'Connecting…', Icon: LoaderCircle, motion: 'motion-safe:animate-spin' },
  reconnecting: { label: 'Reconnecting…', Icon: LoaderCircle, motion: 'motion-safe:animate-spin' },
  listening: { label: 'Listening', Icon: Ear, motion: '' },
  thinking: { label: 'Thinking…', Icon: LoaderCircle, motion: 'motion-safe:animate-spin' },
  speaking: { label: 'Speaking', Icon: AudioLines, motion: 'motion-safe:animate-pulse' },
  muted: { label: 'Muted', Icon: MicOff, motion: '' },
};

const takeFocus = (button: HTMLButtonElement | null) => button?.focus({ preventScroll: true });

export function CallBar({ call, offer }: { call: ReturnType<typeof useCall>; offer: VoiceOffer }) {
  if (!call.view) return <Problem>{call.endedWith}</Problem>;
  const { phase, isMuted = false, traveler, concierge, problem } = call.view;
  const { label, Icon, motion } = PHASES[isMuted && phase === 'listening' ? 'muted' : phase];
  return (
    <section
      aria-label="Voice call"
      className="space-y-2 rounded-[1.75rem] border border-lake/45 bg-card p-2 pb-3 shadow-sm motion-safe:animate-rise"
    >
      <div className="flex items-center gap-1">
        <p role="status" className="flex min-w-0 flex-1 items-center gap-2.5 text-sm font-medium">
          <span className="grid size-10 shrink-0 place-items-center rounded-full bg-lake-soft text-lake">
            <Icon className={`size-5! ${motion}`} />
          </span>
          {label}
        </p>
        {phase === 'speaking' && (
          <Button look="quiet" onClick={call.interrupt}>
            <Hand /> <span className="max-sm:sr-only">Interrupt</span>
          </Button>
        )}
        <Button ref={takeFocus} look="quiet" onClick={() => call.mute(!isMuted)}>
          {isMuted ? <MicOff /> : <Mic />} {isMuted ? 'Unmute' : 'Mute'}
        </Button>
        <Button look="danger" onClick={call.hangUp}>
          <PhoneOff /> <span className="max-sm:sr-only">Hang up</span>
        </Button>
      </div>
      <div className="space-y-1 px-3">
        {/* The chat's log tells a screen reader each message once it is whole. */}
        <div aria-hidden data-testid="captions" className="space-y-1 text-sm">
          <Caption who="You" text={traveler} />
          <Caption who="Concierge" text={concierge} />
        </div>
        <Problem>{problem}</Problem>
        <p className="text-xs text-muted">
          {offer.kind === 'hosted'
            ? `Your voice goes to ${offer.model}. We keep the transcript, and no audio.`
            : 'This uses your browser’s own speech recognition and voice. Your browser may send the audio to its maker.'}
        </p>
      </div>
    </section>
  );
}

/** A long caption shows its last lines. */
function Caption({ who, text }: { who: string; text?: string }) {
  if (!text) return null;
  return (
    <div className="flex gap-3 leading-5">
      <span className="w-[4.5rem] shrink-0 text-muted">{who}</span>
      <div className="flex max-h-10 min-w-0 flex-col-reverse overflow-hidden">
        <p dir="auto">{text}</p>
      </div>
    </div>
  );
}
