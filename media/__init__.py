"""Pictures and sounds as bytes and paths. Nothing here knows about requests or games."""

from media.qr import QrCode, qr_code, qr_for_terminal

__all__ = ["QrCode", "qr_code", "qr_for_terminal"]
