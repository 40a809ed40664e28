/** Shows a shortcut where there is likely a keyboard. Its control says it with `aria-keyshortcuts`. */
export function KeyCap({ children }: { children: string }) {
  return (
    <span
      aria-hidden
      className="min-w-6 rounded-sm border border-current/50 px-1 text-center font-bold text-sm
        uppercase max-md:hidden"
    >
      {children}
    </span>
  );
}
