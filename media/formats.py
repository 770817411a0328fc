"""Tells what a file is from its first bytes. Names and declared types are too often wrong."""

import re
from dataclasses import dataclass

from languages import N_, _
from media.model import Kind, MediaError


@dataclass(frozen=True)
class Format:
    kind: Kind
    type: str
    extension: str


@dataclass(frozen=True)
class _Unusable:
    what: str
    kind: Kind | None = None
    advice: str = ""  # given only to someone who was choosing this kind of file


PNG = Format("image", "image/png", "png")
JPEG = Format("image", "image/jpeg", "jpg")
GIF = Format("image", "image/gif", "gif")
WEBP = Format("image", "image/webp", "webp")
SVG = Format("image", "image/svg+xml", "svg")  # never stored as such
MP3 = Format("sound", "audio/mpeg", "mp3")
WAV = Format("sound", "audio/wav", "wav")
M4A = Format("sound", "audio/mp4", "m4a")
OGG = Format("sound", "audio/ogg", "ogg")
WEBM = Format("sound", "audio/webm", "webm")
AAC = Format("sound", "audio/aac", "aac")
MP4_VIDEO = Format("video", "video/mp4", "mp4")
WEBM_VIDEO = Format("video", "video/webm", "webm")
WOFF2 = Format("font", "font/woff2", "woff2")
WOFF = Format("font", "font/woff", "woff")
TTF = Format("font", "font/ttf", "ttf")
OTF = Format("font", "font/otf", "otf")

_CHOOSE = {
    "image": N_("Choose a PNG, JPEG, GIF, WebP or SVG picture."),
    "sound": N_("Choose an MP3, WAV, M4A, OGG, WebM or AAC sound."),
    "video": N_("Choose an MP4 or WebM video."),
    "font": N_("Choose a WOFF2, WOFF, TTF or OTF font."),
    None: N_(
        "Choose a PNG, JPEG, GIF, WebP or SVG picture, or an MP3, WAV, M4A, OGG, WebM or AAC "
        "sound, or an MP4 or WebM video, or a WOFF2, WOFF, TTF or OTF font."
    ),
}
_A = {
    "image": N_("a picture"),
    "sound": N_("a sound"),
    "video": N_("a video"),
    "font": N_("a font"),
}

_RESAVE = N_("Open it in a photo app and export it as a JPEG or PNG.")
_CONVERT = N_("Convert it to MP3 or WAV.")
_FROM_IPHONE = N_(
    "Export it from your photo app as a JPEG, or on an iPhone pick it from Photo "
    "Library, which converts it."
)
_OTHER_VIDEO = _Unusable(
    N_("a video that is not an MP4 or a WebM"), "video", N_("Export it as an MP4.")
)
_RARE_CODEC = _Unusable(N_("a sound that not every browser plays"), "sound", _CONVERT)
_ONE_FONT = N_("Choose the TTF, OTF or WOFF2 file of one font.")
_UNPACK = N_("Unpack it first. Choose the TTF, OTF or WOFF2 file of one font.")
_MP4 = rb"....(?:ftyp|moov)|\0...(?:mdat|wide)"
_MP4_PICTURES = rb".*hdlr\0{4}(?:\0{4}|mhlr)vide"
_EBML = rb"\x1a\x45\xdf\xa3"
_MARKUP = rb"(?i)(?:\xef\xbb\xbf)?\s{0,999}(?=<)(?:(?!<svg\b).){0,65536}?"
_ID3 = re.compile(rb"ID3[\x02-\x04]..([\0-\x7f]{4})", re.DOTALL)
_PADDING = re.compile(rb"\0+")

_WARNINGS = {
    OGG.type: N_(
        "iPhones and iPads before iOS 18.4 cannot play OGG, and sound a chime instead. An "
        "MP3 plays everywhere."
    ),
    WEBM.type: N_(
        "iPhones and iPads before iOS 17.4 cannot play WebM, and sound a chime instead. An "
        "MP3 plays everywhere."
    ),
    WEBM_VIDEO.type: N_(
        "iPhones and iPads before iOS 17.4 cannot play WebM. An MP4 in H.264 plays everywhere."
    ),
}

# The first match wins.
_SIGNATURES: list[tuple[bytes, Format | _Unusable]] = [
    (rb"\x89PNG", PNG),
    (rb"\xff\xd8\xff", JPEG),
    (rb"GIF8[79]a", GIF),
    (rb"RIFF....WEBP", WEBP),
    (rb"RIFF....WAVEfmt ....(?![\x01\x03\x06\x07\x55]\0|\xfe\xff)..", _RARE_CODEC),
    (rb"RIFF....WAVE", WAV),
    (rb"....ftyp(?:....){0,8}avi[fs]", _Unusable(N_("an AVIF picture"), "image", _RESAVE)),
    (rb"....ftyp(?:he[iv].|m[is]f1)", _Unusable(N_("a HEIC photo"), "image", _FROM_IPHONE)),
    (rb"....ftyp(?!qt|3g)" + _MP4_PICTURES, MP4_VIDEO),
    (rb"(?:%b)" % _MP4 + _MP4_PICTURES, _OTHER_VIDEO),
    (rb"(?:%b).*stsd\0{4}.{8}(?:alac|[ae]c-3|samr|sawb)" % _MP4, _RARE_CODEC),
    (_MP4, M4A),
    (rb"OggS.{0,1024}(?:\x80theora|OVP80)", _OTHER_VIDEO),
    (rb"OggS.{24}(?:Speex|\x7fFLAC)", _RARE_CODEC),
    (rb"OggS", OGG),
    (_EBML + rb".{0,64}webm.{0,16384}\x86.V_(?:VP[89]|AV1|MPEG4/ISO/AVC)", WEBM_VIDEO),
    (_EBML + rb".{0,16384}\x86.V_(?:VP[89]|AV1|MPEG|THEORA|MS/)", _OTHER_VIDEO),
    (_EBML + rb".{0,16384}\x86.A_(?!OPUS|VORBIS)[A-Z]{3}", _RARE_CODEC),
    (_EBML, WEBM),
    (rb"RIFF....AVI |FLV\x01|\0\0\x01[\xb3\xba]", _OTHER_VIDEO),
    (rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]", MP3),
    (rb"\xff[\xf0\xf1\xf8\xf9]", AAC),
    (rb"fLaC", _Unusable(N_("a FLAC sound"), "sound", _CONVERT)),
    (rb"FORM....AIF[FC]", _Unusable(N_("an AIFF sound"), "sound", _CONVERT)),
    (rb"MThd", _Unusable(N_("a MIDI tune"), "sound", _CONVERT)),
    (rb"\x30\x26\xb2\x75", _Unusable(N_("a Windows Media file"), "sound", _CONVERT)),
    (rb"BM....\0{4}", _Unusable(N_("a BMP picture"), "image", _RESAVE)),
    (rb"II[*+]\0|MM\0[*+]", _Unusable(N_("a TIFF or camera raw picture"), "image", _RESAVE)),
    (rb"8BPS", _Unusable(N_("a Photoshop document"), "image", N_("Export it as a PNG."))),
    (rb"%PDF-", _Unusable(N_("a PDF document"), "image", N_("Export the page as a PNG."))),
    (rb"(?:wOF[F2])?ttcf", _Unusable(N_("a collection of several fonts"), "font", _ONE_FONT)),
    (rb"wOF2", WOFF2),
    (rb"wOFF", WOFF),
    (rb"(?:\0\x01\0\0|true)\0", TTF),
    (rb"OTTO\0", OTF),
    (
        rb"(?:\x80\x01....)?%!(?:PS-AdobeFont|FontType1)",
        _Unusable(N_("a PostScript Type 1 font"), "font", _ONE_FONT),
    ),
    (rb".{8}[\0-\x02]\0[\x01\x02]\0.{22}LP", _Unusable(N_("an EOT font"), "font", _ONE_FONT)),
    (
        # An archive lists its files at its end.
        rb"PK\x03\x04.*PK\x01\x02.{42}[^\0]{1,200}\.(?i:[ot]tf|woff)",
        _Unusable(N_("a ZIP archive of fonts"), "font", _UNPACK),
    ),
    (rb"PK\x03\x04", _Unusable(N_("a ZIP archive or an office document"))),
    (
        _MARKUP + rb"<(?:!doctype html|html|head|body)\b",
        _Unusable(N_("a web page"), "image", N_("Open it, right-click the picture and save that.")),
    ),
    (_MARKUP + rb"<svg\b", SVG),
    (rb"(?:\xff\xfe|\xfe\xff\0)<\0.{0,65536}?(?<=<\0)s\0v\0g", SVG),  # in UTF-16
    (
        rb"\x1f\x8b",
        _Unusable(N_("a compressed file"), "image", N_("If it is an SVGZ, save it as SVG.")),
    ),
]


def identify(data: bytes, wanted: Kind | None = None) -> Format:
    """The file's format, if Feltcast takes it and it is of the wanted kind."""
    choose = _(_CHOOSE[wanted])
    if not data:
        raise MediaError(_("This file is empty. {advice}", advice=choose))
    found = _match(data)
    if found is None:
        raise MediaError(
            _("This is not a kind of file that Feltcast knows. {advice}", advice=choose)
        )
    if wanted == "sound" and found.kind == "video":
        raise MediaError(_("This is a video, not a sound. Export its sound alone, as MP3 or M4A."))
    if isinstance(found, _Unusable):
        advice = _(found.advice) if found.advice and wanted in (None, found.kind) else choose
        raise MediaError(
            _(
                "This is {what}, which Feltcast cannot use. {advice}",
                what=_(found.what),
                advice=advice,
            )
        )
    if wanted and found.kind != wanted:
        raise MediaError(
            _(
                "This is {what}, not {wanted}. {advice}",
                what=_(_A[found.kind]),
                wanted=_(_A[wanted]),
                advice=choose,
            )
        )
    return found


def warning_for(type_: str) -> str | None:
    """What a host should know of a file of that media type, which not every screen plays."""
    return _(_WARNINGS[type_]) if type_ in _WARNINGS else None


def _after_id3_tags(data: bytes) -> int:
    """Where the sound starts, behind any tags and their padding."""
    at = 0
    while tag := _ID3.match(data, at):
        at = tag.end() + sum(byte << 7 * place for place, byte in enumerate(reversed(tag[1])))
    padding = _PADDING.match(data, at) if at else None
    return padding.end() if padding else at


def _match(data: bytes) -> Format | _Unusable | None:
    start = _after_id3_tags(data)
    body = memoryview(data)[start:]
    found = next((it for pattern, it in _SIGNATURES if re.match(pattern, body, re.DOTALL)), None)
    if start and found != AAC and not isinstance(found, _Unusable):
        return MP3  # taggers often leave stray bytes before the first frame
    return found
