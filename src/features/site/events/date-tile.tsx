type DateTileProps = { instant: string; timeZone: string; className?: string };

/** A calendar's leaf. The date is always in words beside it. */
export function DateTile({ instant, timeZone, className = "" }: DateTileProps) {
  const part = (options: Intl.DateTimeFormatOptions) =>
    new Date(instant).toLocaleDateString("en-US", { timeZone, ...options });
  return (
    <div
      aria-hidden
      className={`h-fit w-14 shrink-0 overflow-hidden rounded-xl border border-line bg-surface
        text-center wrap-normal ${className}`}
    >
      <p className="bg-accent py-0.5 font-bold text-on-accent text-xs uppercase tracking-widest">
        {part({ month: "short" })}
      </p>
      <p className="headline py-1.5 text-2xl">{part({ day: "numeric" })}</p>
    </div>
  );
}
