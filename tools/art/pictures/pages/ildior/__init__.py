"""The story moments of Fortress Ildior."""

from tools.art.pictures.pages.ildior import crypts, keep, throne, valley

PAINTERS = (*valley.PAINTERS, *keep.PAINTERS, *crypts.PAINTERS, *throne.PAINTERS)
