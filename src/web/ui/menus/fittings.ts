// What a menu may have beyond words and plain items.
import "../../style/legend.css";
import "../../style/calendar.css";
import "../../style/feats.css";
import "../../style/records.css";

export { Still } from "../art/still.tsx";
export { PanelOf } from "../panels/panel.tsx";
export { CopyBox } from "./copy-box.tsx";
export { EntryBox } from "./entry-box.tsx";
export { Figures } from "./figures.tsx";
export { Highlights } from "./highlights.tsx";
export { MapCard } from "./map-card.tsx";
export { PasteBox } from "./paste-box.tsx";
export { QrCode } from "./qr-code.tsx";
export { ResultCard } from "./result-card.tsx";
export { TilingPicker } from "./tiling-picker.tsx";
