import type { ReactNode } from 'react';

export function Chapter({
  id,
  title,
  lead,
  children,
}: {
  id: string;
  title: string;
  lead: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <section id={id} className="flex scroll-mt-4 flex-col gap-3">
      <h2 className="font-display text-xl font-bold sm:text-2xl">{title}</h2>
      <p className="max-w-prose">{lead}</p>
      {children}
    </section>
  );
}

export function Figures({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,16rem),1fr))] gap-3">{children}</div>;
}

export function Figure({
  title,
  caption,
  children,
}: {
  title: ReactNode;
  caption: string;
  children: ReactNode;
}): ReactNode {
  return (
    <figure className="card flex flex-col gap-2 p-3 [--color-paper:var(--color-surface)] [--room:10rem]">
      {children}
      <figcaption className="text-sm text-muted">
        <strong className="flex items-center gap-1.5 text-base font-semibold text-ink">{title}</strong>
        {caption}
      </figcaption>
    </figure>
  );
}

export function ChapterLink({ id, label }: { id: string; label: string }): ReactNode {
  return (
    <a href={`#${id}`} className="py-2 font-medium text-accent-ink underline">
      {label}
    </a>
  );
}
