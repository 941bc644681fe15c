import { parse } from "discord-markdown-parser";
import type { Span, Style } from "../protocol.ts";

type Node = ReturnType<typeof parse>[number];

export interface Names {
  /** The name of the person, role or channel with an id, if the reader may know it. */
  of(id: string): string | undefined;
  /** The commands whose mentions can be tapped. */
  readonly commands: readonly string[];
}

const STYLES: Readonly<Record<string, Style>> = {
  strong: "strong",
  em: "em",
  underline: "underline",
  strikethrough: "strikethrough",
  spoiler: "spoiler",
  inlineCode: "inlineCode",
  codeBlock: "codeBlock",
  blockQuote: "blockQuote",
  heading: "heading",
  subtext: "subtext",
  link: "link",
  url: "link",
  autolink: "link",
};

export function toSpans(markdown: string | undefined, names: Names): Span[] {
  if (!markdown) return [];
  // The parser misses a heading or subtext that follows another block.
  const blocks = markdown.includes("```")
    ? [markdown]
    : markdown.split(/^(?=-?#+ )/m);
  return blocks.flatMap((block) => convert(parse(block, "extended"), names));
}

function convert(content: Node[] | string, names: Names): Span[] {
  if (typeof content === "string") return [content];
  return content.map((node, index) => {
    const startsLine = !isInline(content[index - 1]);
    const span = toSpan(node, names);
    // The parser leaves lists as text.
    return typeof span === "string" && startsLine
      ? span.replace(/^- /, "• ")
      : span;
  });
}

function isInline(node: Node | undefined): boolean {
  return (
    node !== undefined &&
    !["br", "newline", "heading", "subtext", "blockQuote"].includes(node.type)
  );
}

function toSpan(node: Node, names: Names): Span {
  const style = STYLES[node.type];
  if (style) return { style, spans: convert(node.content, names) };
  switch (node.type) {
    case "br":
    case "newline":
      return "\n";
    case "user":
    case "role":
      return { mention: `@${names.of(node.id) ?? "unknown"}` };
    case "channel":
      return {
        mention: `#${names.of(node.id) ?? "No Access"}`,
        channel: node.id,
      };
    case "everyone":
    case "here":
      return { mention: `@${node.type}` };
    case "slashCommand":
      return names.commands.includes(node.fullName)
        ? { mention: `/${node.fullName}`, command: `/${node.fullName} ` }
        : `/${node.fullName}`;
    case "timestamp":
      return {
        time: Number(node.timestamp) * 1000,
        format: node.format ?? "f",
      };
    default:
      return String(node.content ?? node.name ?? "");
  }
}
