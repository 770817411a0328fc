"""The guides of docs/, and the licences of what Feltcast is built from."""
