import { type ComponentProps, useRef } from 'react';
import { Button } from '@/components/ui/button';

const ANY_FILE = 'image/*,.heic,application/pdf,.ics,.eml';

interface Props extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  onPick: (files: File[]) => void;
  accept?: string;
  multiple?: boolean;
  /** Opens the camera, on a device that has one. */
  isCamera?: boolean;
}

export function PickFiles({
  onPick,
  accept = ANY_FILE,
  multiple = true,
  isCamera,
  className = '',
  ...props
}: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        {...props}
        className={`${className} ${isCamera ? 'pointer-fine:hidden!' : ''}`}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        {...(isCamera ? { accept: 'image/*', capture: 'environment' } : { accept, multiple })}
        onChange={({ currentTarget }) => {
          const picked = [...(currentTarget.files ?? [])];
          // Or the same file could not be picked again.
          currentTarget.value = '';
          if (picked.length > 0) onPick(picked);
        }}
      />
    </>
  );
}
