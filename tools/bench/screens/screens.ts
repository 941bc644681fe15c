import type { Attachment, Message } from "../../../demo/discord/index.ts";
import type { ShownMessage } from "../../../demo/protocol.ts";
import { Presenter } from "../../../demo/server/presenter.ts";
import { DENSITY, renderPicture } from "../../../src/discord/drawing/render.ts";
import type { Picture } from "../../../src/engine/picture.ts";
import { smallestLabel, type UndrawnPictures } from "./pictures.ts";
import type { Sighting } from "./playthrough.ts";

/** A message as it was when somebody saw it. */
export interface Screen {
  readonly part: Sighting["part"];
  readonly kind: string;
  /** With blanks, of the right size, for its pictures. */
  readonly shown: ShownMessage;
  /** Of a panel: its news, question and controls alone. */
  readonly fromNews: ShownMessage | undefined;
  readonly news: Sighting["news"];
  /** For each of its pictures, from the top. */
  readonly smallestLabels: readonly ReturnType<typeof smallestLabel>[];
  withPictures(): Promise<ShownMessage>;
}

function blank({ width, height }: Picture): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width * DENSITY}" height="${height * DENSITY}"/>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function png(bytes: Buffer): string {
  return `data:image/png;base64,${bytes.toString("base64")}`;
}

function imagesOf(message: Message): Attachment[] {
  const embedded = message.embeds.flatMap(({ thumbnail, image }) =>
    [thumbnail, image].flatMap((each) => message.fileAt(each?.url) ?? []),
  );
  return [...embedded, ...message.looseFiles];
}

/** Without the picture, the caption, the note and the hint, which may run off the top. */
function fromNews(panel: Message, captionLines: number): Message {
  const [words] = panel.embeds.slice(-1);
  const description = (words.description ?? "")
    .split("\n")
    .slice(captionLines)
    .join("\n")
    .replace(/^(📝.*\n)?(💡.*\n)?/u, "");
  const cut = panel.snapshot();
  cut.contents = {
    ...panel.contents,
    embeds: [{ ...words, description }],
    files: [],
  };
  return cut;
}

export function screenOf(sighting: Sighting, undrawn: UndrawnPictures): Screen {
  const { part, kind, reader, names } = sighting;
  const message = sighting.message.snapshot();
  const pictures = new Map(
    imagesOf(message).map((file) => [file, undrawn.find(file.description)]),
  );
  const show = (
    urlOf: (file: Attachment) => string | undefined,
    which = message,
  ) =>
    new Presenter({
      person: reader,
      entities: () => message.channel.guild?.people ?? [],
      fileUrl: (_, file) => urlOf(file) ?? png(file.bytes),
    }).message(which);
  return {
    part,
    kind,
    shown: show((file) => {
      const picture = pictures.get(file);
      return picture && blank(picture);
    }),
    news: sighting.news,
    fromNews:
      sighting.news &&
      show(() => undefined, fromNews(message, sighting.news.captionLines)),
    smallestLabels: [...pictures.values()].map(
      (picture) => picture && smallestLabel(picture),
    ),
    async withPictures() {
      const urls = new Map<Attachment, string>();
      for (const [file, picture] of pictures) {
        if (picture) urls.set(file, png(await renderPicture(picture, names)));
      }
      return show((file) => urls.get(file));
    },
  };
}
