import type { ComponentChildren } from 'preact';

export function Problem({ children }: { children?: string }) {
  if (!children) return null;
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

/** What stands where there is nothing to show yet. */
export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Waiting({ children }: { children: string }) {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}
