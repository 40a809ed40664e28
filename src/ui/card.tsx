import type { ReactNode } from "react";

type CardProps = { title?: ReactNode; className?: string; children: ReactNode };

export function Card({ title, className = "", children }: CardProps) {
  return (
    <section className={`rounded-card border border-line bg-surface p-4 md:p-5 ${className}`}>
      {title && <h2 className="mb-2 font-bold text-lg">{title}</h2>}
      {children}
    </section>
  );
}
