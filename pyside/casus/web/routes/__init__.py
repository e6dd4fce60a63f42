"""The routes: `answers` and `changes` make up /api/, and the others are pages and their forms."""
