import { TriangleAlert } from 'lucide-react';

export function Problem({ children }: { children?: string }) {
  if (!children) return null;
  return (
    <p role="alert" className="flex gap-1.5 text-sm text-danger">
      <TriangleAlert className="mt-0.5" />
      {children}
    </p>
  );
}
